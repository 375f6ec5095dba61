import { subject } from '../../../lib/app-subject.js'

export async function POST(request) {
  const { search } = new URL(request.url)
  return new Response(await subject.control(`/shop/suite/control${search}`))
}
