import { type Attempt, IdempotencyError, type Once, type Recover } from '@engang/core'
import { attemptOf, engineOf } from '@engang/core/http'
import {
  defaultFieldResolver,
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
} from 'graphql'
import { assertNotAnswered } from './delegation.ts'
import { isRefusal, toGraphQLError } from './errors.ts'
import type { Class, Mutation, MutationOptions } from './options.ts'
import { snapshotOf } from './snapshot.ts'
import { revive } from './stand-ins.ts'
import { trailTo } from './trail.ts'

/** A registered symbol, so that two copies of this package agree. */
const ATTEMPT = Symbol.for('engang.graphql.attempt')

/**
 * The attempt that a mutation is making, given its resolver's `info`: the context is shared by all the mutations
 * of a document. One with no key gets an attempt that stores nothing, so resolvers need no second path.
 */
export function getAttempt(info: GraphQLResolveInfo): Attempt {
  if (!info?.parentType || !isMutation(info)) {
    throw new TypeError("Engang: getAttempt takes the `info` argument of a mutation's own resolver.")
  }
  return (info as { [ATTEMPT]?: Attempt })[ATTEMPT] ?? attemptOf(info)
}

function isMutation({ schema, parentType, fieldName }: GraphQLResolveInfo): boolean {
  return (
    parentType === schema.getMutationType() || parentType.getFields()[fieldName]?.extensions.engang === true
  )
}

export function guardedResolver<Context>(
  once: Once,
  field: GraphQLFieldConfig<unknown, Context>,
  { scope, meta, recover, releaseOn, classes = [], ...options }: MutationOptions<Context>,
): GraphQLFieldResolver<unknown, Context> {
  const resolve = field.resolve ?? defaultFieldResolver

  async function scopeOf(context: Context): Promise<string | number | bigint> {
    try {
      return (typeof scope === 'string' ? scope : await scope(context)) ?? ''
    } catch (error) {
      // Reading a user that is not there yet. A server masks the error, so the hint goes this way.
      if (error instanceof TypeError) engineOf(once).report({ type: 'scope-failed', kind: 'graphql', error })
      throw error
    }
  }

  async function runOnce(source: unknown, key: string, mutation: Mutation<Context>): Promise<unknown> {
    const { args, context, info } = mutation
    const operation = {
      kind: 'graphql' as const,
      scope: await scopeOf(context),
      key,
      // No argument's name can start with two underscores.
      payload: { ...args, idempotencyKey: undefined, __field: info.fieldName, __trail: trailTo(info.path) },
    }
    let resolved: unknown
    let resolving = false
    async function work(attempt: Attempt): Promise<unknown> {
      resolving = true
      resolved = await resolve(source, args, context, Object.assign(info, { [ATTEMPT]: attempt }))
      // To GraphQL, returning an error is throwing it.
      if (resolved instanceof Error) throw resolved
      resolving = false
      return snapshotOf(resolved, mutation, classes)
    }
    try {
      const { value, replayed } = await once.run(operation, work, {
        ...options,
        meta: typeof meta === 'function' ? await meta(mutation) : meta,
        recover: recovering(recover, mutation, classes),
        releaseOn: (error) => isRefusal(error) || releaseOn?.(error) === true,
      })
      return replayed ? revive(value, classes) : resolved
    } catch (error) {
      // What the resolver threw is no refusal of this mutation, even if it came from a nested `run`.
      throw !resolving && error instanceof IdempotencyError ? toGraphQLError(error) : error
    }
  }

  return (source, given, context, info) => {
    const { idempotencyKey, ...others } = given
    const args = field.args?.idempotencyKey ? given : others
    if (idempotencyKey === undefined || idempotencyKey === null) return resolve(source, args, context, info)
    assertNotAnswered(source, info)
    return runOnce(source, idempotencyKey, { args, context, info })
  }
}

/** The application's `recover` is given the mutation too, and its value is stored like a resolver's. */
function recovering<Context>(
  recover: MutationOptions<Context>['recover'],
  mutation: Mutation<Context>,
  classes: readonly Class[],
): Recover<unknown> | undefined {
  if (typeof recover !== 'function') return recover
  return async (doubt) => {
    const verdict = await recover({ ...doubt, ...mutation })
    const found = typeof verdict === 'object' && 'value' in verdict
    return found ? { value: await snapshotOf(verdict.value, mutation, classes) } : verdict
  }
}
