export const groupPath = (id: string) => `/g/${encodeURIComponent(id)}`;

/** The secret is in the fragment, which a browser sends to no server. */
export const invitationPath = (id: string, invitation: string) =>
  `${groupPath(id)}#join=${invitation}`;

/** A chat may have put punctuation behind the link. */
export const invitationIn = (fragment: string) => /^#join=([\w-]+)/.exec(fragment)?.[1];
