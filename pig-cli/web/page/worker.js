// Runs the engine, off the page's thread. The first message is the engine, deflated and in Base64, and each later one a request.

// DecompressionStream is too new for old tablets.
import { inflateSync } from "fflate";

/** As for `pig_core::seed::fresh`. */
const SEEDS = 10n ** 15n;

/** @type {{memory: WebAssembly.Memory, answer: (length: number) => void} | undefined} */
let engine;
let request = new Uint8Array();
let percent = 0;

/** @type {(at: number, length: number) => Uint8Array} */
const bytesAt = (at, length) => new Uint8Array(engine?.memory.buffer ?? new ArrayBuffer(0), at >>> 0, length);

/** What `src/host.rs` imports. */
const host = {
  /** @param {number} at */
  read_request: (at) => bytesAt(at, request.length).set(request),
  /** @type {(at: number, length: number) => void} */
  send_reply: (at, length) => postMessage(new TextDecoder().decode(bytesAt(at, length))),
  /** @param {number} done */
  report(done) {
    const now = Math.floor(done * 100);
    if (now !== percent) postMessage(done);
    percent = now;
  },
  fresh_seed: () => Number(crypto.getRandomValues(new BigUint64Array(1))[0] % SEEDS),
};

addEventListener("message", ({ data }) => {
  if (engine) {
    request = new TextEncoder().encode(data);
    return engine.answer(request.length);
  }
  const text = atob(data);
  const code = inflateSync(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  engine = /** @type {any} */ (new WebAssembly.Instance(new WebAssembly.Module(code), { host }).exports);
});
