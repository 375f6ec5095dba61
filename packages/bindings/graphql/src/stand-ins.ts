import { MapperKind, type SchemaMapper } from '@graphql-tools/utils'
import {
  GraphQLInterfaceType,
  GraphQLObjectType,
  type GraphQLResolveInfo,
  GraphQLScalarType,
  type GraphQLTypeResolver,
  GraphQLUnionType,
  isSpecifiedScalarType,
} from 'graphql'
import { failOnLosses, type Losses, notKept } from './lost.ts'
import { objectTypesOf } from './object-types.ts'
import type { Class } from './options.ts'

/** What a plain copy does not show of the object that it stands in for. */
export interface Note extends Losses {
  /** Set for an instance: the name of its class if `classes` lists it, or else empty. */
  className?: string
  /** The object type that it was found to be. */
  typeName?: string
  /** What its scalar type made of it. */
  output?: unknown
  /** What `toJSON`, `toString` and `valueOf` gave. */
  readonly conversions: Record<string, unknown>
  /** An array's members besides its items, which core would not store on the array. */
  extras?: object
}

/** A stored value is plain data, or a map from its objects to their notes, with the value itself under this key. */
export const ROOT = 'engang.value'

/** The replayed objects that the schema might not recognise, so that it must go by their notes. */
const standIns = new WeakMap<object, Partial<Note>>()

/** Turns what was stored into a value for GraphQL to complete. */
export function revive(stored: unknown, classes: readonly Class[]): unknown {
  if (!(stored instanceof Map && stored.has(ROOT))) return stored
  for (const [copy, note] of stored) if (copy !== ROOT) restore(copy, note, classes)
  return stored.get(ROOT)
}

function restore(copy: object, note: Note, classes: readonly Class[]): void {
  const known = classes.find(({ name }) => name === note.className)
  if (known) Object.setPrototypeOf(copy, known.prototype)
  // With its class back, a copy lacks only what may have told its type, such as a symbol.
  if (!known) standIns.set(copy, note)
  else if (note.typeName) standIns.set(copy, { typeName: note.typeName })
  if (note.extras) Object.defineProperties(copy, Object.getOwnPropertyDescriptors(note.extras))
  for (const [name, result] of Object.entries(note.conversions)) {
    Object.defineProperty(copy, name, { value: () => result })
  }
  failOnLosses(copy, note)
}

/** Undefined if the schema must be asked. A nested resolver may give a value as another type than the noted one. */
function typeNameOf(value: unknown, info: GraphQLResolveInfo): string | undefined {
  const note = standIns.get(value as object)
  if (!note) return undefined
  if (objectTypesOf(info.schema, info.returnType).some(({ name }) => name === note.typeName))
    return note.typeName
  return note.className === undefined ? undefined : notKept('the type of a part')
}

type TypeResolver = GraphQLTypeResolver<unknown, unknown> | null | undefined

function resolvingStandIns(resolveType: TypeResolver): TypeResolver {
  return (
    resolveType &&
    ((value, context, info, type) => typeNameOf(value, info) ?? resolveType(value, context, info, type))
  )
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
        const noted = typeNameOf(value, info)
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
