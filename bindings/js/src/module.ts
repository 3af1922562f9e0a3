// Starts the module, and guards each call into it.

import { checkCallback } from "./checks.js";
import { hex } from "./generated/full-bytes.js";
import * as glue from "./generated/glue.js";
import { fromHex } from "./hex.js";
import { type Call, current, type OnProgress } from "./host.js";

glue.initSync({ module: fromHex(hex) });

/** How often the module has been started afresh. What an earlier instance held is gone. */
export let restarts = 0;

/** Runs `work` on the module, which stays usable whatever is thrown. */
export function call<T>(work: (wasm: typeof glue) => T, onProgress?: OnProgress): T {
  if (current.call) throw new Error("an onProgress callback cannot call lastmove");
  checkCallback("onProgress", onProgress);
  const thisCall: Call = { onProgress };
  current.call = thisCall;
  try {
    const result = work(glue);
    if (!thisCall.cancelled) return result;
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) {
      glue.__wbg_reset_state();
      restarts++;
      throw new RangeError("the module stopped, most likely for lack of memory", { cause: error });
    }
    if (!thisCall.cancelled) throw error;
  } finally {
    current.call = null;
  }
  throw thisCall.cancelled.reason;
}
