//! Names this build by a hash of all that decides what an index holds, so that data derived by
//! another build is never trusted.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for input in ["src", "encoders", "corpus", "harnesses", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
        hash_tree(Path::new(input), &mut hasher)?;
    }
    println!("cargo::rustc-env=SATSY_BUILD={:016x}", hasher.finish());
    let profile = env::var("PROFILE").unwrap_or_default();
    println!("cargo::rustc-env=SATSY_PROFILE={profile}");
    Ok(())
}

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    path.hash(hasher);
    if path.is_file() {
        fs::read(path)?.hash(hasher);
    } else if path.is_dir() {
        let children = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
        let mut children = children.collect::<io::Result<Vec<_>>>()?;
        children.sort();
        for child in children {
            hash_tree(&child, hasher)?;
        }
    }
    Ok(())
}
