import { subject } from '#next/subject.ts'

export async function POST(request: Request): Promise<Response> {
  return new Response(await subject().control(request.url))
}
