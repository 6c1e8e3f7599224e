//! The Java models declare what the JDK declares.

use std::process::Command;

#[test]
fn the_audit_of_the_models_finds_no_fault() {
    let audit = Command::new("java")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["tests/java/ModelAudit.java", "encoders/java"])
        .output()
        .expect("this test needs a JDK, version 17 or later");
    let errors = String::from_utf8_lossy(&audit.stderr);
    assert!(audit.status.success(), "{errors}");
    let faults = String::from_utf8_lossy(&audit.stdout);
    assert!(faults.is_empty(), "{faults}{errors}");
}
