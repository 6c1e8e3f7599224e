//! Prints the figures of one suite, the commonest gaps, and every fault as a command to rerun.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::suite::{Call, Outcome};
use crate::support::{median, share};
use crate::verdict::{Trial, Verdict};

const REASONS_SHOWN: usize = 25;

pub fn print(trials: &[Trial], left_out: &[String]) {
    print_figures(trials);
    println!("\nLeft out before satsy was asked");
    for (reason, group) in commonest_first(left_out.iter().map(|reason| (reason, ()))) {
        println!("{:>6}  {reason}", group.len());
    }
    print_gaps(trials);
    print_faults(trials);
    println!();
}

fn print_figures(trials: &[Trial]) {
    let count = |test: fn(&Trial) -> bool| trials.iter().filter(|trial| test(trial)).count();
    let functions = commonest_first(trials.iter().map(|trial| (&trial.call.function, trial)));
    let whole = functions
        .iter()
        .filter(|(_, trials)| trials.iter().all(|trial| trial.is_evaluated()));
    println!(
        "  calls evaluated      {}",
        share(count(|trial| trial.is_evaluated()), trials.len())
    );
    println!(
        "  functions evaluated  {}, on all their calls",
        share(whole.count(), functions.len())
    );
    println!(
        "  wrong values         {}",
        count(|trial| matches!(trial.verdict, Verdict::Wrong(_)))
    );
    println!(
        "  errors and crashes   {}",
        count(|trial| matches!(trial.verdict, Verdict::Failed(_)))
    );
    println!(
        "  median time          {:.1?}, whole process",
        median(trials.iter().map(|trial| trial.time))
    );
}

fn print_gaps(trials: &[Trial]) {
    let gaps = commonest_first(trials.iter().filter_map(|trial| match &trial.verdict {
        Verdict::Declined(reason) => Some((reason, trial.call)),
        _ => None,
    }));
    println!("\nNot evaluated, for {} reasons", gaps.len());
    for (reason, calls) in gaps.into_iter().take(REASONS_SHOWN) {
        let shortest = calls
            .iter()
            .map(|call| command(call))
            .min_by_key(String::len);
        println!("{:>6}  {reason}", calls.len());
        println!("        {}", shortest.unwrap_or_default());
    }
}

fn print_faults(trials: &[Trial]) {
    for Trial { call, verdict, .. } in trials {
        let (label, ours) = match verdict {
            Verdict::Wrong(ours) => ("WRONG", ours),
            Verdict::Failed(error) => ("FAILED", error),
            Verdict::Right | Verdict::Declined(_) => continue,
        };
        let truth = match &call.outcome {
            Outcome::Returned { value, .. } => format!("returned {value}"),
            Outcome::Threw(class) => format!("threw {class}"),
        };
        println!(
            "\n{label}  {}\n  real   {truth}\n  satsy  {ours}",
            command(call)
        );
    }
}

fn commonest_first<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: BTreeMap<K, Vec<V>> = BTreeMap::new();
    for (key, value) in pairs {
        groups.entry(key).or_default().push(value);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, values)| Reverse(values.len()));
    groups
}

/// The call as it is typed in a POSIX shell.
fn command(call: &Call) -> String {
    let quoted = call.words().map(|word| {
        if word
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-.".contains(c))
        {
            word.to_owned()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    });
    format!("satsy {}", quoted.collect::<Vec<_>>().join(" "))
}
