import { IdempotencyError } from '@engang/core'
import { MapperKind, type SchemaMapper } from '@graphql-tools/utils'
import {
  GraphQLInterfaceType,
  GraphQLObjectType,
  GraphQLScalarType,
  type GraphQLTypeResolver,
  GraphQLUnionType,
  isSpecifiedScalarType,
} from 'graphql'
import { toGraphQLError } from './errors.ts'
import type { Class } from './options.ts'

/** What a plain copy does not show of the object that it stands in for. */
export interface Note {
  /** Set for an instance: the name of its class if `classes` lists it, or else empty. */
  className?: string
  /** The object type that it was found to be. */
  typeName?: string
  /** What its scalar type made of it. */
  output?: unknown
  /** What `toJSON`, `toString` and `valueOf` gave. */
  readonly conversions: Record<string, unknown>
  /** The members that were not kept, and whether each was enumerable. */
  readonly lost: [name: string, enumerable: boolean][]
}

/** A stored value is plain data, or a map from its objects to their notes, with the value itself under this key. */
export const ROOT = 'engang.value'

/** The replayed objects that `instanceof` cannot tell, so that the schema must go by their notes. */
const standIns = new WeakMap<object, Note>()

/** Turns what was stored into a value for GraphQL to complete. */
export function revive(stored: unknown, classes: readonly Class[]): unknown {
  if (!(stored instanceof Map && stored.has(ROOT))) return stored
  for (const [copy, note] of stored) if (copy !== ROOT) restore(copy, note, classes)
  return stored.get(ROOT)
}

function restore(copy: object, note: Note, classes: readonly Class[]): void {
  const known = classes.find(({ name }) => name === note.className)
  if (known) Object.setPrototypeOf(copy, known.prototype)
  else if (note.className !== undefined || 'output' in note) standIns.set(copy, note)
  for (const [name, result] of Object.entries(note.conversions)) {
    Object.defineProperty(copy, name, { value: () => result })
  }
  // To read as undefined would be a wrong replay.
  for (const [name, enumerable] of note.lost) {
    Object.defineProperty(copy, name, { enumerable, get: () => notKept(`\`${name}\``) })
  }
}

function notKept(part: string): never {
  const detail =
    `The mutation ran, but ${part} of its result was not stored. Look it up; do not repeat it. ` +
    'On the server, return plain data, or list the class in the `classes` option.'
  throw toGraphQLError(new IdempotencyError('result-not-kept', { detail }))
}

/** Undefined for any value but the stand-in for an instance. */
function typeNameOf(value: unknown): string | undefined {
  const note = standIns.get(value as object)
  return note?.className === undefined ? undefined : (note.typeName ?? notKept('the type of a part'))
}

type TypeResolver = GraphQLTypeResolver<unknown, unknown> | null | undefined

function resolvingStandIns(resolveType: TypeResolver): TypeResolver {
  return resolveType && ((value, ...rest) => typeNameOf(value) ?? resolveType(value, ...rest))
}

/** Makes a schema take each stand-in for what it took the original for. Any other value is treated as before. */
export const STAND_IN_MAPPERS: SchemaMapper = {
  [MapperKind.UNION_TYPE]: (type) =>
    new GraphQLUnionType({ ...type.toConfig(), resolveType: resolvingStandIns(type.resolveType) }),
  [MapperKind.INTERFACE_TYPE]: (type) =>
    new GraphQLInterfaceType({ ...type.toConfig(), resolveType: resolvingStandIns(type.resolveType) }),
  [MapperKind.OBJECT_TYPE]: (type) => {
    const { isTypeOf, name } = type
    if (!isTypeOf) return type
    return new GraphQLObjectType({
      ...type.toConfig(),
      isTypeOf: (value, context, info) => {
        const noted = typeNameOf(value)
        return noted === undefined ? isTypeOf(value, context, info) : noted === name
      },
    })
  },
  [MapperKind.SCALAR_TYPE]: (type) => {
    if (isSpecifiedScalarType(type)) return type
    return new GraphQLScalarType({
      ...type.toConfig(),
      serialize: (value) => standIns.get(value as object)?.output ?? type.serialize(value),
    })
  },
}
