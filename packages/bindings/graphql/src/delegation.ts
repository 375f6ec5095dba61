import { GraphQLError, type GraphQLField, type GraphQLResolveInfo, getNamedType, isLeafType } from 'graphql'

/*
 * A gateway made with graphql-tools hands a field's whole selection to a subschema. What comes back holds only that
 * selection, under its aliases, and any mutation in it has already run. Only the subschema can guard such a field.
 */

/** `wrapSchema` and `stitchSchemas` give this resolver to each root field that a subschema owns. */
const PROXYING_RESOLVER = 'possiblyNestedProxyingResolver'
/** `delegateToSchema` marks each object that it returns with this. */
const DELEGATED = Symbol.for('subschemaErrors')

/** A leaf has no selection, so it is safe. A name may be minified or wrapped, so values are checked as well. */
export function assertNotDelegated(place: string, field: GraphQLField<unknown, unknown>): void {
  if (field.resolve?.name !== PROXYING_RESOLVER || isLeafType(getNamedType(field.type))) return
  if (field.extensions.engang) return
  throw new TypeError(
    `Engang: \`${place}\` is resolved by delegation, so guard the subschema instead of the gateway.`,
  )
}

export function isDelegated(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, DELEGATED)
}

/** To store the subschema's answer would hide that every retry runs the mutation there again. */
export function assertNotAnswered(
  source: unknown,
  { parentType, fieldName, path }: GraphQLResolveInfo,
): void {
  if (!isDelegated(source) || !Object.hasOwn(source, path.key)) return
  throw new GraphQLError(
    `\`${parentType.name}.${fieldName}\` ran by delegation, without its key. Do not repeat it. On the server, guard the subschema.`,
  )
}
