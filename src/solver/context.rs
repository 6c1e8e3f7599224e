//! The only calls into libz3: a context that reads SMT-LIB commands and prints their replies.

use std::ffi::{CStr, CString};

use z3_sys::{
    ErrorCode, Z3_context, Z3_del_config, Z3_del_context, Z3_eval_smtlib2_string,
    Z3_get_error_code, Z3_get_version, Z3_mk_config, Z3_mk_context, Z3_set_error_handler,
};

use super::SolverError;

/// The version of the linked z3, such as `4.8.12`.
pub fn version() -> String {
    let [mut major, mut minor, mut build, mut revision] = [0; 4];
    // SAFETY: z3 only writes one number through each pointer.
    unsafe { Z3_get_version(&mut major, &mut minor, &mut build, &mut revision) };
    format!("{major}.{minor}.{build}")
}

/// Holds a raw pointer, and so stays on the thread that made it, as z3 requires.
pub(super) struct Context(Z3_context);

impl Context {
    pub fn new() -> Result<Self, SolverError> {
        let refused = || SolverError("it could not create a context".into());
        // SAFETY: the configuration is freed once, after the context has copied it. Without a
        // handler, an error sets a code instead of ending the process.
        unsafe {
            let configuration = Z3_mk_config().ok_or_else(refused)?;
            let context = Z3_mk_context(configuration);
            Z3_del_config(configuration);
            let context = context.ok_or_else(refused)?;
            Z3_set_error_handler(context, None);
            Ok(Self(context))
        }
    }

    /// What the commands print. z3 goes on after a faulty command, and would then answer `sat`
    /// for want of the assertion, so an error anywhere fails the whole call.
    pub fn run(&mut self, commands: &str) -> Result<String, SolverError> {
        let commands = CString::new(commands).map_err(|error| SolverError(error.to_string()))?;
        // SAFETY: the context is alive, and the reply is a C string that it owns until the next
        // call, before which it is copied.
        let (reply, code) = unsafe {
            let reply = Z3_eval_smtlib2_string(self.0, commands.as_ptr());
            let reply = (!reply.is_null()).then(|| CStr::from_ptr(reply).to_string_lossy());
            let reply = reply.unwrap_or_default().trim().to_owned();
            (reply, Z3_get_error_code(self.0))
        };
        if code != ErrorCode::Ok || reply.contains("(error ") {
            return Err(SolverError(reply));
        }
        Ok(reply)
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: this is the context's only owner.
        unsafe { Z3_del_context(self.0) };
    }
}
