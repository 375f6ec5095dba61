import type { Once, Recover, UseOptions } from '@engang/core'
import { checkOptions, engineOf, type Rule, USE_RULES } from '@engang/core/http'
import type { GraphQLResolveInfo } from 'graphql'
import type { Namespaces } from './namespaces.ts'

type Scope = string | number | bigint | null | undefined

export type Class = abstract new (...args: never[]) => object

/** One call of a mutation, as its resolver gets it. */
export interface Mutation<Context> {
  readonly args: Record<string, unknown>
  readonly context: Context
  readonly info: GraphQLResolveInfo
}

/** The paths of `ignoreFields` start at the mutation's arguments, as in `'input.sentAt'`. */
export interface MutationOptions<Context> extends UseOptions {
  /** The client that a key belongs to: a function of the context, or a constant for a single-client API. */
  readonly scope: string | ((context: Context) => Scope | Promise<Scope>)
  /** Up to 64 KiB of plain data for `recover`, stored with the claim, or a function that gives it. */
  readonly meta?: ((mutation: Mutation<Context>) => unknown) | object | string | number | boolean | null
  /** Settles an in-doubt key when the mutation is sent again. Default: the key stays in doubt. */
  readonly recover?: Recover<unknown, Mutation<Context>> | undefined
  /** Classes whose instances are replayed with their methods. Default: none, so a replay has only their data. */
  readonly classes?: readonly Class[] | undefined
  /**
   * Says which fields only lead to mutations, as `orders` does in `mutation { orders { create } }`: by field, as in
   * `{ 'Mutation.orders': true }`, or by a type that is named as a namespace, as in `{ OrderMutations: true }`.
   * Default: none do, and one that looks as if it did is an error until it is listed.
   */
  readonly namespaces?: Namespaces | undefined
}

const RULES = {
  ...USE_RULES,
  scope: [
    'a function that names the client, as in (context) => context.user.id, or a string if there is only one',
    (value) => typeof value === 'function' || (typeof value === 'string' && value !== ''),
  ],
  classes: [
    'an array of classes with different names',
    (value) =>
      Array.isArray(value) &&
      value.every((item) => typeof item === 'function' && item.name !== '') &&
      new Set(value.map((item) => item.name)).size === value.length,
  ],
  namespaces: [
    "an object of fields or types, and booleans, as in { 'Mutation.orders': true }",
    (value) =>
      value !== null &&
      typeof value === 'object' &&
      Object.values(value).every((item) => typeof item === 'boolean'),
  ],
} satisfies Record<keyof MutationOptions<unknown>, Rule>

export function checkMutationOptions<Context>(once: Once, options: MutationOptions<Context>): void {
  engineOf(once)
  checkOptions({ ...options, scope: options?.scope ?? null }, RULES)
}
