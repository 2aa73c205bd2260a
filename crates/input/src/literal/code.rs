//! No code is run, so code that touches a literal is refused. No other code is looked at.

use std::collections::HashMap;
use std::ops::Range;

use regex::regex;

use crate::fault::{Result, refuse_if};
use crate::text::{first_line, last_bytes, last_line, span};

pub(super) const CODE: &str =
    "THIS may change the grid, and no code is run; delete the code, or paste its result";

/// The names that literals were given, each with the end of its first.
pub(super) type Names<'a> = HashMap<&'a str, usize>;

/// Looks at the signs round a literal, or round a bracket that holds one, and adds its name.
pub(super) fn check<'a>(text: &'a str, place: Range<usize>, names: &mut Names<'a>) -> Result<()> {
    let (before, after) = (last_bytes(&text[..place.start], 200), &text[place.end..]);
    let (line, after) = (last_line(before.trim_end()), after_conversions(after));
    let leading = regex!(
        r"(?x-u)( [\w)\]] (\ (\*\*?|[+/%^@])[\ \\]\s* | \ \+[\s\\]+ | \*\*?|[+/^])  # `2 * `, but no `**bold`
            | [-+*/]=\ * | [=(,]\ *([\w.]+\ *)?-\ * | \w\ -\ \w  # `+= `, `= 1 - `, but no `Input - `
            | (^|[\s\w=(\[,])[-~*] | \.\.\.                      # a sign or a spread
        ) (\w[\w.]*!?)? $"
    );
    let is_numpy = regex!(r"(?-u)\b((np|numpy|torch)\.[\w.]+|reversed|sorted)$").is_match(before);
    let is_computed = is_numpy && !regex!(r"(array|matrix|ensor)$").is_match(before);
    let is_looped = before.ends_with(" in ") && after.starts_with([']', ')']);
    refuse_if(leading.is_match(before) || is_computed || is_looped, line.trim_start(), CODE)?;
    let trailing = regex!(
        r"(?x-u)^( \s*\??\.[A-Za-z] | \[[-\w:,\ ]                # a method or an index
            | \ *(\\\s*)? (\.?[*+/^@]\ *[-\w(\[] | \*\*\ ?\d | <<\ *\[ | [-%]\ *[\d(\[])
            | \ *[-%|&]\ *[\w.]+\ *([();,\r\n]|$)                # `- k`, but no `- my grid`
            | \s+[-+*/]\ [\w.]+\s*\) )                           # on the next line of a call"
    );
    let is_transposed = after.starts_with('\'') && !line.contains('\'');
    let is_compared = is_numpy && after.trim_start_matches(' ').starts_with(['/', '<', '>']);
    refuse_if(trailing.is_match(after) || is_transposed || is_compared, after.trim_start(), CODE)?;

    // Any word before the last `=` may be the name. C++ needs no `=`.
    let braced = text[place.start..].starts_with('{').then_some(line.len());
    let left = &line[..line.rfind('=').or(line.rfind("<-")).or(braced).unwrap_or(0)];
    for name in regex!(r"(?-u)(self\.|this\.)?[A-Za-z_]\w*").find_iter(left) {
        names.entry(name.as_str()).or_insert(place.end);
    }
    Ok(())
}

/// Refuses a statement that starts with the name of an earlier literal, and changes it.
pub(super) fn check_later_statements(text: &str, names: &Names) -> Result<()> {
    let Some(&first) = names.values().min() else { return Ok(()) };
    let starts = regex!(r"(?-u)(?:[\r\n;{>]|[:)] )[ \t]*(del )?((?:self\.|this\.)?[A-Za-z_]\w*)");
    for parts in starts.captures_iter(&text[first..]) {
        let name = parts.get(2).map_or("", |it| it.as_str());
        let Range { start, end } = span(text, name);
        if names.get(name).is_some_and(|&given| given <= start) {
            let statement = first_line(&text[start..text.floor_char_boundary(end + 200)]);
            let rest = after_conversions(&statement[name.len()..]);
            let change = regex!(
                r"(?x)^( [\[(][^=]*[\])]\ *([-+*/%]?=[^=]|<-) | \ *[-+*/%]=  # `d[0][0] = 5`, `d *= 2`
                    | (\[[^\]]*\])* (\+\+|--|\ *<<|\.[A-Za-z]) )             # `d[0][0]++`, `d.pop`"
            );
            let harmless = regex!(r"(?-u)^[\w\[\]]*\.(shape|len|size|dtype)|^ = np\.array\(\w+\)$");
            let mut words = rest.split(|c: char| !c.is_alphanumeric() && c != '_');
            let is_reused = regex!(r"^ *(=|<-)").is_match(rest) && words.any(|it| it == name);
            let is_changed = (change.is_match(rest) || is_reused) && !harmless.is_match(rest);
            refuse_if(parts.get(1).is_some() || is_changed, statement, CODE)?;
        }
    }
    Ok(())
}

/// What follows methods such as `.tolist()`, `.to_vec()` or `.toBe(7)`, but not `.toReversed()`.
pub(super) fn after_conversions(text: &str) -> &str {
    let conversions = regex!(
        r"(?x-u)^( \.(tolist|to_\w+|to\w*(List|Array|Be|Equal)|copy|clone|into) \(\w*\)
            | \.astype\([\w.]*(int|float)\d*\) )+"
    );
    &text[conversions.find(text).map_or(0, |it| it.end())..]
}
