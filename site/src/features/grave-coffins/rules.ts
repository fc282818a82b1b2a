import { createRules, type Rules } from "coffin-canyon/grave-coffins";

export const rules: Rules = createRules();
