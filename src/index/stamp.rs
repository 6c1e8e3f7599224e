//! Tells from a file's metadata that its contents have not changed.

use std::fs::Metadata;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::file::{Digest, digest};

/// The coarsest clock of a common file system. Two writes this close may leave the same metadata.
const CLOCK_TICK: Duration = Duration::from_secs(2);

/// Any write after `now` gives the file another stamp. `None` if it is too recent to promise that.
pub fn stamp(metadata: &Metadata, now: SystemTime) -> Option<Digest> {
    let (changed, identity) = last_change(metadata)?;
    let settled = now.duration_since(changed).ok()? > CLOCK_TICK;
    settled.then(|| digest((metadata.len(), metadata.modified().ok(), changed, identity)))
}

/// Unlike the time of modification, this one cannot be set back.
#[cfg(unix)]
fn last_change(metadata: &Metadata) -> Option<(SystemTime, u64)> {
    use std::os::unix::fs::MetadataExt;
    let since_epoch = Duration::new(
        metadata.ctime().try_into().ok()?,
        metadata.ctime_nsec().try_into().ok()?,
    );
    Some((UNIX_EPOCH.checked_add(since_epoch)?, metadata.ino()))
}

#[cfg(not(unix))]
fn last_change(metadata: &Metadata) -> Option<(SystemTime, u64)> {
    Some((metadata.modified().ok()?.max(UNIX_EPOCH), 0))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_file_has_no_stamp_until_it_has_settled() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let metadata = file.as_file().metadata().unwrap();
        let written = metadata.modified().unwrap();
        assert_eq!(stamp(&metadata, written), None);
        assert!(stamp(&metadata, written + 100 * CLOCK_TICK).is_some());
    }

    #[cfg(unix)]
    #[test]
    fn a_replacement_of_the_same_size_and_date_has_another_stamp() {
        let folder = tempfile::tempdir().unwrap();
        let later = SystemTime::now() + 100 * CLOCK_TICK;
        let stamps = ["a", "b"].map(|name| {
            let file = fs::File::create(folder.path().join(name)).unwrap();
            file.set_modified(UNIX_EPOCH).unwrap();
            stamp(&file.metadata().unwrap(), later).unwrap()
        });
        assert_ne!(stamps[0], stamps[1]);
    }
}
