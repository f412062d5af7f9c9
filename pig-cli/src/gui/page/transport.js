// Carries requests to the server. The single file has another module of this name.

/** @import { Reply, Send } from "./types.js" */

const GONE = "The server does not answer. If it was stopped, its games went with it: start pig-cli gui again, reload this page, and start a new game or open a record.";

/** The server keeps its games, so the browser stores none. @type {() => string[]} */
export const storedGames = () => [];

/** @type {Send} */
export async function send(path, body, watch) {
  const headers = { Accept: "application/x-ndjson", "Content-Type": "application/json" };
  const request = { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), signal: watch?.signal };
  try {
    const response = await fetch(`api/${path}`, request);
    if (!response.ok || !response.body) return { status: response.status, body: await response.json() };
    return await follow(response.body, watch?.onProgress);
  } catch {
    return { status: 0, body: { error: GONE } };
  }
}

/**
 * Reads lines of progress, and then the reply.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {(done: number) => void} [onProgress]
 * @returns {Promise<Reply>}
 */
async function follow(stream, onProgress) {
  const reader = stream.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = decoder.decode(chunk.value, { stream: true }).split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) onProgress?.(Number(line));
  }
  return JSON.parse(rest);
}
