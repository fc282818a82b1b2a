import { answer } from "./answer.ts";

// A rejection would not reach the page, which would wait for ever. An error that is reported does.
addEventListener("message", ({ data }: MessageEvent<Parameters<typeof answer>>) =>
  answer(...data).then((answered) => postMessage(answered), reportError),
);
