// V8 spends dozens of instructions on each step through a list, and on asking whether an object is truthy, since it must
// allow for any value. The types tell where it need not, so the source can stay as it reads best.
import ts from "typescript";

const { factory, SyntaxKind, TypeFlags } = ts;

function membersOf(checker: ts.TypeChecker, node: ts.Node): readonly ts.Type[] {
  const written = checker.getTypeAtLocation(node);
  const type = checker.getBaseConstraintOfType(written) ?? written;
  return type.isUnion() ? type.types : [type];
}

function isList(checker: ts.TypeChecker, node: ts.Node): boolean {
  return membersOf(checker, node).every((type) => checker.isArrayType(type) || checker.isTupleType(type));
}

/** Whether the value is falsy only where it is missing. A branded number, or `{}`, could also be 0. */
function isObjectOrMissing(checker: ts.TypeChecker, node: ts.Node): boolean {
  const falsy = [checker.getNumberLiteralType(0), checker.getStringLiteralType(""), checker.getFalseType()];
  const isObject = (type: ts.Type): boolean =>
    type.isIntersection()
      ? type.types.every(isObject)
      : (type.flags & TypeFlags.Object) !== 0 && !falsy.some((value) => checker.isTypeAssignableTo(value, type));
  const present = membersOf(checker, node).filter(({ flags }) => !(flags & (TypeFlags.Null | TypeFlags.Undefined)));
  return present.length > 0 && present.every(isObject);
}

/** A name such as `model.at`, which may be read twice. */
function isName(node: ts.Node): boolean {
  return ts.isIdentifier(node) || (ts.isPropertyAccessExpression(node) && isName(node.expression));
}

function isLogical(node: ts.Node): node is ts.BinaryExpression {
  const kind = ts.isBinaryExpression(node) && node.operatorToken.kind;
  return kind === SyntaxKind.AmpersandAmpersandToken || kind === SyntaxKind.BarBarToken;
}

function isNegation(node: ts.Node): node is ts.PrefixUnaryExpression {
  return ts.isPrefixUnaryExpression(node) && node.operator === SyntaxKind.ExclamationToken;
}

/** The same loop, counting through its list. Like `for…of`, it sees what is added on the way. */
function counted(names: ts.VariableDeclarationList, list: ts.Expression, body: ts.Statement): ts.Statement {
  const [items, place] = [factory.createUniqueName("$items"), factory.createUniqueName("$place")];
  const declare = (name: ts.BindingName, value: ts.Expression): ts.VariableDeclaration =>
    factory.createVariableDeclaration(name, undefined, undefined, value);
  const item = names.declarations.map(({ name }) => declare(name, factory.createElementAccessExpression(items, place)));
  return factory.createForStatement(
    factory.createVariableDeclarationList(
      [declare(items, list), declare(place, factory.createNumericLiteral(0))],
      ts.NodeFlags.Let,
    ),
    factory.createLessThan(place, factory.createPropertyAccessExpression(items, "length")),
    factory.createPostfixIncrement(place),
    factory.createBlock(
      [factory.createVariableStatement(undefined, factory.updateVariableDeclarationList(names, item)), body],
      true,
    ),
  );
}

function isRest(element: ts.ArrayBindingElement): boolean {
  return ts.isBindingElement(element) && element.dotDotDotToken !== undefined;
}

/** `{ 0: x, 1: y }` for `[x, y]`. */
function byPlace({ elements }: ts.ArrayBindingPattern): ts.ObjectBindingPattern {
  return factory.createObjectBindingPattern(
    elements.flatMap((element, place) =>
      ts.isBindingElement(element)
        ? factory.createBindingElement(
            undefined,
            factory.createNumericLiteral(place),
            element.name,
            element.initializer,
          )
        : [],
    ),
  );
}

function lowering(checker: ts.TypeChecker, context: ts.TransformationContext): ts.Visitor {
  const lowered = <Kind extends ts.Node>(node: Kind): Kind => visit(node) as Kind;

  /** An expression of which only the truth matters. */
  function test(node: ts.Expression): ts.Expression {
    if (ts.isParenthesizedExpression(node)) return test(node.expression);
    if (isNegation(node)) return factory.createLogicalNot(test(node.operand));
    if (isLogical(node)) return factory.createBinaryExpression(test(node.left), node.operatorToken, test(node.right));
    return isObjectOrMissing(checker, node)
      ? factory.createInequality(lowered(node), factory.createNull())
      : lowered(node);
  }

  function visit(node: ts.Node): ts.Node {
    if (isNegation(node)) return test(node);
    if (isLogical(node) && node.operatorToken.kind === SyntaxKind.AmpersandAmpersandToken) {
      const { left, right } = node;
      if (isName(left) && isObjectOrMissing(checker, left))
        return factory.createConditionalExpression(test(left), undefined, lowered(right), undefined, left);
    }
    if (ts.isArrayBindingPattern(node) && isList(checker, node) && !node.elements.some(isRest))
      return byPlace(ts.visitEachChild(node, visit, context));
    if (ts.isIfStatement(node)) {
      const { expression, thenStatement, elseStatement } = node;
      return factory.createIfStatement(
        test(expression),
        lowered(thenStatement),
        elseStatement && lowered(elseStatement),
      );
    }
    if (ts.isConditionalExpression(node)) {
      const { condition, questionToken, whenTrue, colonToken, whenFalse } = node;
      return factory.createConditionalExpression(
        test(condition),
        questionToken,
        lowered(whenTrue),
        colonToken,
        lowered(whenFalse),
      );
    }
    if (
      ts.isForOfStatement(node) &&
      !node.awaitModifier &&
      ts.isVariableDeclarationList(node.initializer) &&
      isList(checker, node.expression)
    )
      return counted(lowered(node.initializer), lowered(node.expression), lowered(node.statement));
    return ts.visitEachChild(node, visit, context);
  }

  return visit;
}

/** A file's source, with arrays read by their places, and with objects compared to null. It does just what it did. */
export function lowerForV8(program: ts.Program, file: ts.SourceFile): string {
  const checker = program.getTypeChecker();
  const { transformed } = ts.transform(file, [
    (context) => (source) => ts.visitEachChild(source, lowering(checker, context), context),
  ]);
  return ts.createPrinter().printFile(transformed[0] as ts.SourceFile);
}
