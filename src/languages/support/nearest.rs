//! Which of several files that provide one name is meant.

use crate::languages::SourceFile;

/// The one file that shares the most folders with `from`. A tie is no answer.
pub fn nearest<'f>(files: &[&'f SourceFile], from: &SourceFile) -> Option<&'f SourceFile> {
    let shared = |file: &SourceFile| {
        let pairs = file
            .path
            .split(['/', '\\'])
            .zip(from.path.split(['/', '\\']));
        let common = pairs.take_while(|(one, other)| one == other).count();
        (common, file.path.split(['/', '\\']).count() == common + 1)
    };
    let most = files.iter().map(|file| shared(file)).max()?;
    match files
        .iter()
        .filter(|file| shared(file) == most)
        .collect::<Vec<_>>()[..]
    {
        [only] => Some(only),
        _ => None,
    }
}
