// A worker, and the requests that wait for it. A busy worker hears nothing, so to stop it is to end it.

/** @import { Watch } from "../../src/gui/page/types.js" */

const BROKEN = "The engine has stopped. It needs a browser with WebAssembly, and may have run out of memory. No game is lost.";

/** @param {string} id */
const embedded = (id) => document.getElementById(id)?.textContent ?? "";
const script = URL.createObjectURL(new Blob([embedded("worker")], { type: "text/javascript" }));

export class WorkerQueue {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * Runs `job` once those before it are done.
   * @template T
   * @param {() => Promise<T>} job
   */
  enqueue(job) {
    const turn = this.#last.then(job, job);
    this.#last = turn;
    return turn;
  }

  /**
   * @param {object} request
   * @param {Watch} [watch]
   * @returns {Promise<any>} The engine's reply.
   */
  ask(request, watch) {
    return new Promise((resolve) => {
      if (watch?.signal.aborted) return resolve({ status: 0 });
      const worker = (this.#worker ??= start());
      /** @param {unknown} reply */
      const finish = (reply) => {
        watch?.signal.removeEventListener("abort", end);
        resolve(reply);
      };
      const end = () => {
        worker.onmessage = worker.onerror = this.#worker = null;
        worker.terminate();
        finish({ status: 0, body: { error: BROKEN } });
      };
      watch?.signal.addEventListener("abort", end);
      worker.onerror = end;
      worker.onmessage = ({ data }) => (typeof data === "number" ? watch?.onProgress(data) : finish(JSON.parse(data)));
      worker.postMessage(JSON.stringify(request));
    });
  }
}

function start() {
  const worker = new Worker(script);
  worker.postMessage(embedded("engine"));
  return worker;
}
