import { type GraphQLField, type GraphQLObjectType, type GraphQLSchema, isObjectType } from 'graphql'
import { assertNotDelegated } from './delegation.ts'
import { objectTypesOf } from './object-types.ts'

/*
 * In `mutation { orders { create } }` the effect is in `create`, so a key on `orders` would guard nothing. No schema
 * says whether a type is such a namespace or a result, and either wrong guess runs an effect twice. The signs below
 * therefore only decide when the application must say.
 */

/** By `Type.field`, whether it leads to mutations; by `Type`, whether its fields are mutations. A field's entry wins. */
export type Namespaces = Readonly<Record<string, boolean>>

type Field = GraphQLField<unknown, unknown>
type Role = 'mutation' | 'namespace'

const NAMESPACE_NAME = /(Mutations?|Namespace)$/
const RESULT_NAME = /(Payload|Result|Response|Output|Success|Error)$/

/** The fields that are mutations or lead to some, by `Type.field`. Throws on one that may be either, or is delegated. */
export function rolesOf(schema: GraphQLSchema, namespaces: Namespaces): Map<string, Role> {
  const unknown = Object.keys(namespaces).find((entry) => !namesObjects(schema, entry))
  if (unknown) {
    throw new TypeError(
      `Engang: \`namespaces\` names \`${unknown}\`, which is no object type, nor a field that returns one.`,
    )
  }

  const readable = readableTypesOf(schema)
  const roles = new Map<string, Role>()
  const parents = new Set([schema.getMutationType() ?? []].flat())
  for (const parent of parents) {
    for (const field of Object.values(parent.getFields())) {
      const place = `${parent.name}.${field.name}`
      assertNotDelegated(place, field)
      const inner = objectTypesOf(schema, field.type).filter((type) => {
        if (Object.hasOwn(namespaces, place)) return namespaces[place]
        const listed = Object.hasOwn(namespaces, type.name) ? namespaces[type.name] : undefined
        // A type of any other name may also be what a mutation returns, as in `orderCreate: Order`.
        if (listed && NAMESPACE_NAME.test(type.name)) return true
        if (listed ?? mayBeNamespace(type, field, readable.has(type))) throw undeclared(place, type.name)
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

function namesObjects(schema: GraphQLSchema, entry: string): boolean {
  const [typeName = '', fieldName] = entry.split('.')
  const type = schema.getType(typeName)
  if (!isObjectType(type)) return false
  if (fieldName === undefined) return true
  const field = type.getFields()[fieldName]
  return field !== undefined && objectTypesOf(schema, field.type).length > 0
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

function undeclared(place: string, name: string): TypeError {
  return new TypeError(
    `Engang: \`${place}\` returns \`${name}\`, which may be a namespace. If the field only leads to mutations, pass ` +
      `\`namespaces: { '${place}': true }\`, and each of them takes a key. If it is a mutation itself, pass ` +
      `\`{ '${place}': false }\`, or \`{ ${name}: false }\` for every field that returns the type.`,
  )
}
