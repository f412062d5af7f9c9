//! The few calls between the engine and `page/worker.js`, which pass only bytes and numbers.

#![allow(
    unsafe_code,
    reason = "a foreign interface cannot be declared without it"
)]

use std::sync::LazyLock;

use crate::Engine;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Writes the request, of the length that `answer` was given, at `buffer`.
    fn read_request(buffer: *mut u8);
    fn send_reply(text: *const u8, length: usize);
    safe fn report(done: f64);
    safe fn fresh_seed() -> f64;
}

static ENGINE: LazyLock<Engine> =
    LazyLock::new(|| Engine::new(|done| report(done), || fresh_seed() as u64));

// SAFETY: nothing else in the module has this name.
#[unsafe(no_mangle)]
extern "C" fn answer(length: usize) {
    let mut request = vec![0; length];
    // SAFETY: the host writes `length` bytes, and the buffer has that many.
    unsafe { read_request(request.as_mut_ptr()) };
    let reply = ENGINE.answer(&request);
    // SAFETY: the host copies these bytes before it returns.
    unsafe { send_reply(reply.as_ptr(), reply.len()) };
}
