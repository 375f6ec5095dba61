import { getAttempt } from '@engang/next'
import { NextResponse } from 'next/server'
import { evaluation, idempotent } from '../../../lib/once.ts'

export const POST = idempotent(async (request, { params }: RouteContext<'/parcels/[id]'>) => {
  const { id } = await params
  const run = await getAttempt(request).step('book', () => crypto.randomUUID())
  return NextResponse.json(
    { id: id.toUpperCase(), run, to: request.nextUrl.searchParams.get('to') },
    { status: 201 },
  )
})

export const PUT = idempotent<{ params: Promise<{ id: string }> }>(async (_request, { params }) => {
  // @ts-expect-error The context has the type that it was given, and is not `any`.
  return Response.json((await params).other)
})

export const PATCH = idempotent(async (_request, { params }) => Response.json((await params).id))

export const DELETE = idempotent(() => new Response(null, { status: 204 }))

export const GET = idempotent((_request: Request) => Response.json(evaluation))
