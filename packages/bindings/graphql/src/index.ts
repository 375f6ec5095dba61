import type { Once } from '@engang/core'
import { MapperKind, mapSchema } from '@graphql-tools/utils'
import { assertSchema, type GraphQLSchema, GraphQLString } from 'graphql'
import { rolesOf } from './namespaces.ts'
import { checkMutationOptions, type MutationOptions } from './options.ts'
import { guardedResolver } from './resolver.ts'
import { STAND_IN_MAPPERS } from './stand-ins.ts'
import { leavingTrail } from './trail.ts'

export type { Mutation, MutationOptions } from './options.ts'
export { getAttempt } from './resolver.ts'

const KEY_ARGUMENT = {
  type: GraphQLString,
  description: 'Makes this mutation safe to retry: new for each operation, and the same for its retries.',
}

/**
 * A copy of `schema` whose mutations take an optional `idempotencyKey`, and run once per key.
 * A mutation that declares that argument itself keeps its own declaration. Throws on a bad option, on a mutation
 * that a gateway delegates, and on a type that may be a namespace of mutations until `namespaces` says whether it is.
 */
export function idempotentMutations<Context>(
  once: Once,
  schema: GraphQLSchema,
  options: MutationOptions<Context>,
): GraphQLSchema {
  checkMutationOptions(once, options)
  const { namespaces = {}, ...guarding } = options
  const roles = rolesOf(assertSchema(schema), namespaces)
  return mapSchema(schema, {
    ...STAND_IN_MAPPERS,
    [MapperKind.OBJECT_FIELD]: (field, name, typeName) => {
      const role = roles.get(`${typeName}.${name}`)
      // A second guard would find its own key in progress.
      if (!role || field.extensions?.engang) return field
      if (role === 'namespace') return { ...field, resolve: leavingTrail(field) }
      return {
        ...field,
        args: { ...field.args, idempotencyKey: field.args?.idempotencyKey ?? KEY_ARGUMENT },
        resolve: guardedResolver(once, field, guarding),
        extensions: { ...field.extensions, engang: true },
      }
    },
  })
}
