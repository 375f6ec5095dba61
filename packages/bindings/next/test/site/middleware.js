import { NextResponse } from 'next/server'

export const config = { runtime: 'nodejs', matcher: ['/parcels/:id', '/api/unparsed'] }

export function middleware() {
  return NextResponse.next({ headers: { 'x-request-id': crypto.randomUUID() } })
}
