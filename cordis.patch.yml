- insert:
    - id: dsh-deck
      name: dsh-deck
