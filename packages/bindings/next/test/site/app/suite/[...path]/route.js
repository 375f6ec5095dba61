import { subject } from '../../../lib/app-subject.js'

const route = async (request, context) => (await subject.appFor(request.headers))(request, context)

export {
  route as DELETE,
  route as GET,
  route as HEAD,
  route as OPTIONS,
  route as PATCH,
  route as POST,
  route as PUT,
}
