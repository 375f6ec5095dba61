import type { Once } from '@engang/core'
import { MapperKind, mapSchema } from '@graphql-tools/utils'
import { assertSchema, type GraphQLSchema, GraphQLString } from 'graphql'
import { checkMutationOptions, type MutationOptions } from './options.ts'
import { guardedResolver } from './resolver.ts'
import { STAND_IN_MAPPERS } from './stand-ins.ts'

export type { Mutation, MutationOptions } from './options.ts'
export { getAttempt } from './resolver.ts'

const KEY_ARGUMENT = {
  type: GraphQLString,
  description: 'Makes this mutation safe to retry: new for each operation, and the same for its retries.',
}

/**
 * A copy of `schema` whose mutations take an optional `idempotencyKey`, and run once per key.
 * A mutation that declares that argument itself keeps its own declaration. Throws on a bad option.
 */
export function idempotentMutations<Context>(
  once: Once,
  schema: GraphQLSchema,
  options: MutationOptions<Context>,
): GraphQLSchema {
  checkMutationOptions(once, options)
  return mapSchema(assertSchema(schema), {
    ...STAND_IN_MAPPERS,
    [MapperKind.MUTATION_ROOT_FIELD]: (field) => {
      // A second guard would find its own key in progress.
      if (field.extensions?.engang) return field
      return {
        ...field,
        args: { ...field.args, idempotencyKey: field.args?.idempotencyKey ?? KEY_ARGUMENT },
        resolve: guardedResolver(once, field, options),
        extensions: { ...field.extensions, engang: true },
      }
    },
  })
}
