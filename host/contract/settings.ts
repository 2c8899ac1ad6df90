import * as z from 'zod'

export const Settings = z.object({ oneRowPerConversation: z.boolean() })
export type Settings = z.infer<typeof Settings>
