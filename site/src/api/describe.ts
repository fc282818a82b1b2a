import {
  type Comment,
  type CommentDisplayPart,
  type DeclarationReflection,
  type ParameterReflection,
  ReferenceReflection,
  ReflectionKind,
  type SignatureReflection,
  type TypeParameterReflection,
} from "typedoc";
import type { ApiLine, ApiSymbol, Documentation } from "./model.ts";

const LINE_WIDTH = 76;

function markdownOf(parts: readonly CommentDisplayPart[]): string {
  return parts.map(({ kind, text }) => (kind === "inline-tag" ? `\`${text}\`` : text)).join("");
}

export function documentationOf(comment: Comment | undefined): Documentation {
  return {
    summary: markdownOf(comment?.summary ?? []),
    tags: (comment?.blockTags ?? []).map(({ tag, content }) => ({ label: tag.slice(1), text: markdownOf(content) })),
  };
}

function typeParametersOf(parameters: readonly TypeParameterReflection[] | undefined): string {
  const each = parameters?.map(({ name, type }) => (type ? `${name} extends ${type}` : name));
  return each?.length ? `<${each.join(", ")}>` : "";
}

function parameterOf({ name, type, flags, defaultValue }: ParameterReflection): string {
  const label = name === "__namedParameters" ? "options" : name;
  return `${flags.isRest ? "..." : ""}${label}${flags.isOptional || defaultValue ? "?" : ""}: ${type}`;
}

function signatureLine(signature: SignatureReflection, prefix: string): ApiLine {
  const parameters = (signature.parameters ?? []).map(parameterOf);
  const write = (list: string): string =>
    `${prefix}${typeParametersOf(signature.typeParameters)}(${list}): ${signature.type}`;
  const oneLine = write(parameters.join(", "));
  const { summary, tags } = documentationOf(signature.comment ?? signature.parent.comment);
  const described = (signature.parameters ?? []).flatMap(({ name, comment }) =>
    comment ? [{ label: "parameter", text: `\`${name}\`: ${markdownOf(comment.summary)}` }] : [],
  );
  const code =
    oneLine.length > LINE_WIDTH && parameters.length > 0 ? write(`\n  ${parameters.join(",\n  ")},\n`) : oneLine;
  return { code, summary, tags: [...described, ...tags] };
}

function memberLines(member: DeclarationReflection): ApiLine[] {
  const name = `${member.flags.isStatic ? "static " : ""}${member.name}${member.flags.isOptional ? "?" : ""}`;
  if (member.signatures) return member.signatures.map((signature) => signatureLine(signature, name));
  const source = member.getSignature ?? member;
  return [{ code: `${name}: ${source.type}`, ...documentationOf(source.comment) }];
}

function headOf({ name, kind, type, typeParameters, extendedTypes }: DeclarationReflection): string {
  const named = name + typeParametersOf(typeParameters);
  const parents = extendedTypes?.length ? ` extends ${extendedTypes.join(", ")}` : "";
  if (kind === ReflectionKind.Class) return `class ${named}${parents}`;
  if (kind === ReflectionKind.Interface) return `interface ${named}${parents}`;
  if (kind === ReflectionKind.Variable) return `const ${name}: ${type}`;
  if (
    type?.type === "union" &&
    String(type).length > LINE_WIDTH &&
    type.types.some((each) => each.type !== "literal")
  ) {
    return `type ${named} =\n  | ${type.types.join("\n  | ")}`;
  }
  return type ? `type ${named} = ${type}` : `type ${named}`;
}

const KINDS: Partial<Record<ReflectionKind, ApiSymbol["kind"]>> = {
  [ReflectionKind.Function]: "Function",
  [ReflectionKind.Class]: "Class",
  [ReflectionKind.Variable]: "Constant",
};

/** Turns one of TypeDoc's reflections into what a page shows. A re-export is described in full. */
export function describeSymbol(exported: DeclarationReflection): ApiSymbol {
  const target =
    exported instanceof ReferenceReflection ? (exported.getTargetReflectionDeep() as DeclarationReflection) : exported;
  const signatures =
    target.kind === ReflectionKind.Function
      ? (target.signatures ?? []).map((signature) => signatureLine(signature, `function ${exported.name}`))
      : [{ code: headOf(target), ...documentationOf(target.comment) }];
  const members = (target.children ?? []).flatMap(memberLines);
  return { name: exported.name, kind: KINDS[target.kind] ?? "Type", signatures, members };
}
