export { bodyOf, bodyOfForm, urlOf } from './request.ts'
export { headersOf } from './response.ts'
export { serve } from './serve.ts'
