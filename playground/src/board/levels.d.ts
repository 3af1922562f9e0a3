/** The standard sizes, which `vite.config.ts` takes from the package. */
declare const LEVELS: ReturnType<typeof import("lastmove").levels>;
