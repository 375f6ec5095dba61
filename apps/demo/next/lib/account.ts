import { accountOf, UNAUTHORIZED } from '#parcels/account.ts'

/** The context of a route under `/api/parcels/[id]`. */
export type ById = { params: Promise<{ id: string }> }

export function scope(request: Request): string | undefined {
  return accountOf(request.headers.get('authorization'))
}

export function unauthorized(): Response {
  return Response.json(UNAUTHORIZED, { status: 401 })
}
