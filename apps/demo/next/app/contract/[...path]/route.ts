import { type Route, subject } from '#next/subject.ts'

const route: Route = async (request, context) => {
  const response = await (await subject().appFor(request.headers))(request, context)
  const id = request.headers.get('x-request-id')
  if (id) response.headers.set('x-request-id', id)
  return response
}

export {
  route as DELETE,
  route as GET,
  route as HEAD,
  route as OPTIONS,
  route as PATCH,
  route as POST,
  route as PUT,
}
