/** Written in by the build. The page holds the same id. */
declare const RELEASE: { id: string; files: { name: string; integrity: string }[] };
