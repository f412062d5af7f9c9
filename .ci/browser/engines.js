// Firefox, and WebKitGTK for Safari's engine. Playwright drives only its own builds of them, so these go through WebDriver.

/** @import { TestContext } from "node:test" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import { PATIENCE, setting } from "./forms.js";

/** A folder, which only `require` can load. @type {typeof import("selenium-webdriver/remote")} */
const { DriverService } = createRequire(import.meta.url)("selenium-webdriver/remote");

export const ENGINES = {
  Firefox: { driver: "geckodriver", capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: setting("FIREFOX") } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/**
 * Starts a browser with an empty home folder, on a virtual screen since WebKitGTK has no headless mode. All end with the test.
 * @param {TestContext} t
 * @param {{driver: string, capabilities: object}} engine
 */
export async function launchEngine(t, { driver, capabilities }) {
  const home = mkdtempSync(join(tmpdir(), "pig-browser-"));
  /** @type {(() => unknown)[]} */
  const cleanups = [async () => rmSync(home, { recursive: true, maxRetries: 5 })];
  t.after(async () => {
    for (const cleanup of cleanups.reverse()) await Promise.allSettled([cleanup()]);
  });

  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  cleanups.push(() => screen.kill());
  const [display] = await once(screen.stdout, "data", { signal: AbortSignal.timeout(PATIENCE) });

  const env = { ...process.env, HOME: home, DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const service = new DriverService.Builder(driver).setHostname("127.0.0.1").setEnvironment(env).build();
  cleanups.push(() => service.kill());
  const server = await service.start(PATIENCE);

  const browser = await new Builder().disableEnvironmentOverrides().usingServer(server).withCapabilities(capabilities).build();
  cleanups.push(() => browser.quit());
  return { browser, home };
}
