import {
  defaultFieldResolver,
  GraphQLError,
  type GraphQLFieldConfig,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
} from 'graphql'

type Path = GraphQLResolveInfo['path']

/** The name and arguments of each namespace field that was resolved, by its place in the response. */
const calls = new WeakMap<Path, unknown>()

/** The resolver of a field that leads to a namespace. It runs on every request, and notes how it was called. */
export function leavingTrail<Context>({
  resolve = defaultFieldResolver,
}: GraphQLFieldConfig<unknown, Context>): GraphQLFieldResolver<unknown, Context> {
  return (source, args, context, info) => {
    calls.set(info.path, [info.fieldName, { ...args }])
    return resolve(source, args, context, info)
  }
}

/** The way to a mutation, which tells `order(id: 1) { cancel }` from `order(id: 2) { cancel }`. None at the root. */
export function trailTo({ prev }: Path): unknown[] | undefined {
  if (!prev) return undefined
  const step = typeof prev.key === 'number' ? prev.key : calls.get(prev)
  if (step === undefined)
    throw new GraphQLError('A mutation takes a key only in the mutation type and its namespaces.')
  return [...(trailTo(prev) ?? []), step]
}
