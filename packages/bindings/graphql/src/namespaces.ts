import {
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isObjectType,
} from 'graphql'

/*
 * In `mutation { orders { create } }` the effect is in `create`, so a key on `orders` would guard nothing. No schema
 * says whether a type is such a namespace or a result, and either wrong guess runs an effect twice. The signs below
 * therefore only decide when the application must say.
 */

/** By the name of an object type: whether its fields are mutations. */
export type Namespaces = Readonly<Record<string, boolean>>

type Field = GraphQLField<unknown, unknown>
type Role = 'mutation' | 'namespace'

const NAMESPACE_NAME = /(Mutations?|Namespace)$/
const RESULT_NAME = /(Payload|Result|Response|Output|Success|Error)$/

/** The fields that are mutations or lead to some, by `Type.field`. Throws on a type that may be either. */
export function rolesOf(schema: GraphQLSchema, namespaces: Namespaces): Map<string, Role> {
  const unknown = Object.keys(namespaces).find((name) => !isObjectType(schema.getType(name)))
  if (unknown) throw new TypeError(`Engang: \`namespaces\` names \`${unknown}\`, which is no object type.`)

  const readable = readableTypesOf(schema)
  const roles = new Map<string, Role>()
  const parents = new Set([schema.getMutationType() ?? []].flat())
  for (const parent of parents) {
    for (const field of Object.values(parent.getFields())) {
      const place = `${parent.name}.${field.name}`
      const inner = objectTypesOf(schema, field.type).filter((type) => {
        if (Object.hasOwn(namespaces, type.name)) return namespaces[type.name]
        if (mayBeNamespace(type, field, readable.has(type))) throw undeclared(place, type.name)
        return false
      })
      if (inner.length > 0 && field.args.some(({ name }) => name === 'idempotencyKey')) {
        throw new TypeError(`Engang: \`${place}\` is a namespace. Move \`idempotencyKey\` to its mutations.`)
      }
      roles.set(place, inner.length > 0 ? 'namespace' : 'mutation')
      for (const type of inner) parents.add(type)
    }
  }
  return roles
}

function mayBeNamespace(type: GraphQLObjectType, from: Field, isReadable: boolean): boolean {
  if (NAMESPACE_NAME.test(type.name)) return true
  if (RESULT_NAME.test(type.name)) return false
  // A type that modules extend starts with a placeholder, such as `_empty`.
  const fields = Object.values(type.getFields()).filter(({ name }) => !name.startsWith('_'))
  const hasNoData = fields.every(({ resolve }) => resolve)
  if (isReadable) return hasNoData && from.args.length === 0
  return hasNoData || fields.some(({ args }) => args.length > 0)
}

/** The types that a query can reach. */
function readableTypesOf(schema: GraphQLSchema): Set<GraphQLObjectType> {
  const types = new Set([schema.getQueryType() ?? []].flat())
  for (const type of types) {
    for (const field of Object.values(type.getFields()))
      for (const inner of objectTypesOf(schema, field.type)) types.add(inner)
  }
  return types
}

function objectTypesOf(schema: GraphQLSchema, wrapped: GraphQLOutputType): readonly GraphQLObjectType[] {
  const type = getNamedType(wrapped)
  if (isAbstractType(type)) return schema.getPossibleTypes(type)
  return isObjectType(type) ? [type] : []
}

function undeclared(place: string, name: string): TypeError {
  return new TypeError(
    `Engang: \`${place}\` returns \`${name}\`, which may be a namespace. If its fields are mutations, pass ` +
      `\`namespaces: { ${name}: true }\`, and each takes a key. If they only read, pass \`{ ${name}: false }\`.`,
  )
}
