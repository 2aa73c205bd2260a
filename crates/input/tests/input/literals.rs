//! A bracket of rows is a grid, as written, unless code touches it.

use crate::{GRID, all_read_as, all_refused, note};

#[test]
fn the_innermost_brackets_are_rows() {
    let texts = [
        "[\n\t[\n\t\t-1,\n\t\t20,\n\t\t3\n\t],\n\t[4, -5, -60,],\n]",
        "[[ -1  20\n    3]\n [  4  -5 -60]]",
        r#"[["-1","20","3"],['4',-5.,np.int64(-60)]]"#,
        r"**Input:** d = \[\[-1 (K),20,3\],\[4,−5,-60\]\]",
        "((-1, 20, 3), (4, -5, -60))",
        "List.of(List.of(-1, 20, 3), List.of(4, -5, -60));",
        "new int[2][] { new int[3] {-1,20,3}, new [] {4,-5,-60} }",
        "d := [2][3]int{[3]int{-1,20,3}, []int{4,-5,-60}}",
        "let d: [[i32; 3]; 2] = vec![[-1,20,3].to_vec(), vec![4,-5,-60]];",
        "{ // rows: 2\n {-1,20,3}, # [0]\n /* last */ {4,-5,-60} }",
        "// {\n//   {-1,20,3},\n//   {4,-5,-60}\n// }",
        "f() { // such as [[-1,20,3],[4,-5,-60]]\n}",
        ">>> d = [[-1,20,3],\n... [4,-5,-60]]",
        "Input: [-1,20,3],[4,-5,-60]",
        "A = [-1 20 3; 4 -5 -60];",
        "grid:\n  - [-1, 20, 3]\n  - [4, -5, -60]\n",
    ];
    all_read_as(GRID, &texts);
}

#[test]
fn each_literal_is_answered_even_if_it_may_be_a_route() {
    let texts = ["[[[-1,2]],[[0,0],[0,1]]]", "grid = [[-1,2]]\npath = [(0, 0), (0, 1)]"];
    all_read_as("[[-1,2]] [[0,0],[0,1]]", &texts);
    assert_eq!(note(texts[0]), "");
    assert_eq!(note(texts[1]), "read a 1x2 grid from line 1, a 2x2 grid from line 2");
}

#[test]
fn a_digit_or_a_call_that_is_left_out_gets_a_note() {
    for text in ["@\nOutput: 7", "transpose(@)", "[[-1,20,3], /* [1,2,3], */ [4,-5,-60]]"] {
        assert_eq!(note(&text.replace('@', GRID)), "read a 2x3 grid from line 1");
    }
    assert_eq!(note(&format!("Input: dungeon = {GRID}")), "");
    assert!(note(&"7: [[1]]\n".repeat(25)).ends_with("line 20, and 5 more"));
}

#[test]
fn nothing_inside_a_literal_is_skipped() {
    all_refused(&[
        ("[[x,y],[3,4]]", "`x` is not a number"),
        ("[[1,2],[3]]", "row 2 has 1 cell, but row 1 has 2"),
        ("[[1,,2]]", "empty cell"),
        ("[[1,000]]", "thousands"),
        ("[[1,2],null,[3,4]]", "`null` is no row"),
        ("[[1 2]\n ...\n [3 4]]", "left out"),
        ("[[1,2],[3,4],", "never closed"),
        ("[[[1,2]],[[3,4]]", "never closed"),
        ("[[1,2]],[3,4]]", "before the last row"),
        ("[5,[1,2],[3,4]]", "part of a grid"),
        ("c(-1, 2,\n3, 4)", "part of a grid"),
        ("vec![-5; 3]", "repeat"),
        ("{\n#if 0\n{1,2},\n#endif\n{3,4}}", "`#if 0`"),
    ]);
}

#[test]
fn code_that_touches_a_literal_is_refused() {
    let texts = "-np.array(@) ¦ d = 2 * @ ¦ d += @ ¦ 1 - f(@) ¦ zip(*@) ¦ [...@] ¦ np.flip(@) ¦ \
        [f(r) for r in @] ¦ f(@ * 2) ¦ f(@ - k) ¦ f(@\n + k) ¦ @[1:] ¦ @\n .toReversed() ¦ @' ¦ \
        np.array([@, @]).T ¦ np.array(@) > 0 ¦ cbind(c(-2, 2), c(3, 4)) ¦ d = @\nd.pop ¦ \
        d = @\nif x: d[0][0] = 5 ¦ d <- @\nd[1,1] <- 5 ¦ d = @; d *= 2 ¦ d = @\nd = f(d) ¦ \
        d = @\ndel d[0] ¦ vector<vector<int>> d{{1,2}};\nd[0][0]--;";
    for text in texts.split(" ¦ ") {
        all_refused(&[(&text.replace('@', GRID), "no code is run")]);
    }
}

#[test]
fn other_code_and_prose_are_left_out() {
    let texts = "assert f(@) == 42 ¦ expect(f(@)).toBe(42) ¦ check(calculateMinimumHP(@)).is(42) ¦ \
        cout << f(@) << endl; // 42 ¦ np.array(@).astype(int).tolist() ¦ >>> d = @\n>>> d.shape ¦ \
        d = @\nd = np.array(d)\ndp[0][0] = -7 ¦ @\ndp = [[0] * n for _ in d]\nf(max(0, 1)) ¦ \
        Why does **@** fail? It is - alas - 7. ¦ Input - @ - my grid ¦ | @ | 42 | ¦ echo '@' ¦ \
        @\nOutput\n-5\n\n[2, -3]\n\"path\": [\n-1,\n20\n]";
    for text in texts.split(" ¦ ") {
        all_read_as(GRID, &[&text.replace('@', GRID)]);
    }
}
