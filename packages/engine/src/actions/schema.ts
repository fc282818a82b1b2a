import * as v from "valibot";
import {
  amount,
  LIMITS,
  listOf,
  modifier,
  name,
  point,
  positive,
  rect,
  terrainTags,
  text,
  trait,
} from "../state/schema-parts.ts";
import type { Action, WardenOrder } from "./action.ts";
import { correctionSchemas } from "./correction.ts";

export const orderSchema: v.GenericSchema<unknown, WardenOrder> = v.variant("do", [
  v.strictObject({ do: v.picklist(["add-trait", "remove-trait"]), terrain: name, trait }),
  v.strictObject({ do: v.literal("collapse"), terrain: name }),
  v.strictObject({ do: v.literal("add-terrain"), name, is: terrainTags, rect: v.optional(rect) }),
  v.strictObject({ do: v.literal("add-crystal"), at: v.optional(point) }),
  v.strictObject({ do: v.literal("destroy"), objective: name }),
  v.strictObject({ do: v.literal("haunt"), at: v.optional(point) }),
  v.strictObject({ do: v.literal("trigger"), name }),
  v.strictObject({ do: v.picklist(["damage", "restore"]), model: name, amount }),
  v.strictObject({
    do: v.picklist(["test-morale", "shake", "calm", "pin", "expose", "unexpose", "capture", "release"]),
    model: name,
  }),
  v.strictObject({ do: v.literal("place"), model: name, at: v.optional(point) }),
  v.strictObject({ do: v.literal("award"), side: name, points: modifier }),
  v.strictObject({ do: v.literal("announce"), text }),
  v.strictObject({ do: v.literal("end-round") }),
  ...correctionSchemas,
]);

export const faces = listOf(positive, LIMITS.models);
const dice = v.optional(faces);
const path = v.optional(listOf(point));

export const anyAction = v.variant("type", [
  v.strictObject({ type: v.picklist(["activate", "reveal"]), model: name, dice }),
  v.strictObject({ type: v.picklist(["move", "continue-move"]), path, dice }),
  v.strictObject({ type: v.literal("attack"), target: name, with: v.optional(v.picklist(["melee", "ranged"])), dice }),
  v.strictObject({ type: v.literal("use"), ability: name, target: v.optional(name), at: v.optional(point), dice }),
  v.strictObject({ type: v.literal("interact"), target: name, deposit: v.optional(v.boolean()), dice }),
  v.strictObject({ type: v.picklist(["repair", "befriend"]), target: name, dice }),
  v.strictObject({ type: v.picklist(["extract", "end"]), dice }),
  v.strictObject({ type: v.literal("withdraw"), side: name, dice }),
  v.strictObject({ type: v.literal("warden"), order: orderSchema, dice }),
  v.strictObject({
    type: v.literal("choose"),
    option: v.optional(v.string()),
    options: v.optional(listOf(name, LIMITS.models)),
    path,
    dice,
  }),
]);

export const actionSchema: v.GenericSchema<unknown, Action> = anyAction;
