import { answer } from "./answer.ts";

addEventListener("message", ({ data }: MessageEvent<Parameters<typeof answer>>) => postMessage(answer(...data)));
