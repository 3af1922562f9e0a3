//! Whole numbers as people and spreadsheets write them.

use alloc::string::String;

const NOT_WHOLE: &str = "is not a whole number";
const TOO_LARGE: &str = "is too large";

/// Reads `1000000`, `1,000,000`, `1_000_000`, `1e6`, `1E+06` or `1000000.0`. It never rounds.
///
/// The error goes on a sentence that begins with the text, such as "is negative".
///
/// ```
/// assert_eq!(lastmove::whole_number("2.5e3"), Ok(2500));
/// assert_eq!(lastmove::whole_number("2.5"), Err("is not a whole number"));
/// ```
pub fn whole_number(text: &str) -> Result<u64, &'static str> {
    if let Ok(plain) = text.parse() {
        return Ok(plain);
    }
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (integer, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let exponent: i32 = exponent.parse().map_err(|_| NOT_WHOLE)?;
    let is_grouped = is_in_threes(integer, ',') || is_digits(&integer.replace('_', ""));
    if !integer.starts_with(|first: char| first.is_ascii_digit())
        || !is_grouped
        || !(fraction.is_empty() || is_digits(fraction))
    {
        return Err(NOT_WHOLE);
    }
    if is_in_threes(unsigned, '.') {
        return Err("has a point that may mark thousands or decimals");
    }
    let digits: String = mantissa.chars().filter(char::is_ascii_digit).collect();
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    if text.starts_with('-') {
        return Err("is negative");
    }
    let zeros = (digits.len() - significant.len()) as i64 - fraction.len() as i64;
    let zeros = u32::try_from(zeros + i64::from(exponent)).map_err(|_| NOT_WHOLE)?;
    // As in 1.23457E+11, which is how a spreadsheet shows a number that is too long for its cell.
    if exponent > fraction.len() as i32 && fraction.trim_end_matches('0').len() > 2 {
        return Err("may have been rounded: write all of its digits");
    }
    let significant: u64 = significant.parse().map_err(|_| TOO_LARGE)?;
    let scale = 10u64.checked_pow(zeros).ok_or(TOO_LARGE)?;
    significant.checked_mul(scale).ok_or(TOO_LARGE)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a text is one number with `mark` between its thousands.
pub(crate) fn is_in_threes(text: &str, mark: char) -> bool {
    let Some((first, rest)) = text.split_once(mark) else {
        return false;
    };
    let is_three = |group: &str| group.len() == 3 && is_digits(group);
    is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && rest.split(mark).all(is_three)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_exact_spelling_is_read() {
        let spellings = "1200000 +1200000 1,200,000 1_200_000 1.2e6 1.2E+06 12e5 1200000.0 \
                         1200000. 1,200,000.00 120000000e-2 1.200000000000000000e+06 1.200e6";
        for text in spellings.split(' ') {
            assert_eq!(whole_number(text), Ok(1_200_000), "{text}");
        }
        assert_eq!(whole_number("1.8446744073709551615e19"), Ok(u64::MAX));
        assert_eq!(["0.000", "-0", "0e99"].map(whole_number), [Ok(0); 3]);
    }

    #[test]
    fn nothing_is_rounded_or_guessed() {
        for (texts, cause) in [
            (
                "2.5 1e-1 1,5 1,00 0,100 1,,000 _1 e5 1e . .5 0x10 inf ٣ 1.0.0 ",
                NOT_WHOLE,
            ),
            ("18446744073709551616 2e19 1e2000000000", TOO_LARGE),
            ("-1 -1e3", "is negative"),
            (
                "1.23457E+11 1.2346E+11",
                "may have been rounded: write all of its digits",
            ),
            (
                "5.000 1.200",
                "has a point that may mark thousands or decimals",
            ),
        ] {
            for text in texts.split(' ') {
                assert_eq!(whole_number(text), Err(cause), "{text}");
            }
        }
    }
}
