import {
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLSchema,
  getNamedType,
  isAbstractType,
  isObjectType,
} from 'graphql'

/** The object types that a field of this type may give. */
export function objectTypesOf(
  schema: GraphQLSchema,
  wrapped: GraphQLOutputType,
): readonly GraphQLObjectType[] {
  const type = getNamedType(wrapped)
  if (isAbstractType(type)) return schema.getPossibleTypes(type)
  return isObjectType(type) ? [type] : []
}
