use dungeon_core::{Grid, Solver};
use dungeon_judge::{Case, Repeats, Report, Verdict};
use serde_json::{Value, json};

pub(super) fn verdict(report: &Report) -> Value {
    let on = |verdict: &str, case: &Case| json!({"verdict": verdict, "grid": rows(&case.grid), "expected": case.expected});
    let mut object: Value;
    match &report.verdict {
        Verdict::Passed => object = json!({"verdict": "passed"}),
        Verdict::TooSlow { case, .. } => object = on("too-slow", case),
        Verdict::Wrong { case, got, repeats, .. } => {
            object = on("wrong", case);
            object["got"] = json!(got);
            add_repeats(&mut object, repeats);
        }
        Verdict::Crashed { case, error, repeats, .. } => {
            object = on("crashed", case);
            object["error"] = json!(error);
            add_repeats(&mut object, repeats);
        }
    }
    object["mistake"] = match report.verdict {
        Verdict::Wrong { mistake: Some(mistake), .. } => json!(mistake.name()),
        _ => Value::Null,
    };
    object["passed"] = report.passed.iter().copied().collect();
    if let Some((kind, time)) = report.first_failure {
        object["first_failure"] = json!({"kind": kind, "seconds": time.as_secs_f64()});
    }
    object
}

fn add_repeats(object: &mut Value, repeats: &Repeats) {
    match repeats {
        Repeats::Alone => {}
        Repeats::After(grids) => object["keeps_state_after"] = grids.iter().map(rows).collect(),
        Repeats::Never => object["repeatable"] = json!(false),
    }
}

fn rows(grid: &Grid) -> Value {
    grid.iter_rows().collect()
}
