use dungeon_core::{Grid, Solver};
use dungeon_judge::{Error, Finding, Repeats, Reply, Report};
use serde_json::{Value, json};

pub(super) fn verdict(report: &Report) -> Value {
    let (mut object, finding) = (json!({"verdict": report.verdict()}), report.finding.as_ref());
    if let Some(Finding { case, reply, repeats, .. }) = finding {
        (object["grid"], object["expected"]) = (rows(&case.grid), json!(case.expected));
        match reply {
            Reply::Answer(got) => object["got"] = json!(got),
            Reply::Crash(error) => object["error"] = json!(error),
            Reply::Timeout => {}
        }
        match repeats {
            Repeats::Alone => {}
            Repeats::After(grids) => object["keeps_state_after"] = grids.iter().map(rows).collect(),
            Repeats::Never => object["repeatable"] = json!(false),
        }
    }
    object["mistake"] = json!(finding.and_then(|it| it.mistake).map(Solver::name));
    object["hint"] = json!(finding.map(|it| it.hint.to_string()));
    object["notes"] = json!(report.notes);
    if report.lacked_sanitizers {
        object["sanitizers"] = json!(false);
    }
    object["passed"] = report.passed.iter().copied().collect();
    if let Some((kind, time)) = finding.map(|it| it.first) {
        object["first_failure"] = json!({"kind": kind, "seconds": time.as_secs_f64()});
    }
    object
}

pub(super) fn unusable(error: &Error) -> Value {
    json!({"verdict": "unusable", "error": error.to_string(), "mistake": null, "hint": null})
}

fn rows(grid: &Grid) -> Value {
    grid.iter_rows().collect()
}
