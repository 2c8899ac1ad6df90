/** The favourites are loaded, announced and cited as the cards of a topic with this id. */
export const FAVORITES = 'favorites'
