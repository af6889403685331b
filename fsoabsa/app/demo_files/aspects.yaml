# Made up for the demo: aspects of wireless headphones, a product that the model was not trained on.
battery:
  - Dies before lunch.
  - I get two days from one charge.
  - The battery drains even when they are switched off.
sound:
  - Deep bass and clear vocals.
  - Music comes out tinny.
  - The audio is muffled on calls.
comfort:
  - My ears hurt after an hour.
  - So light that I forget I am wearing them.
  - The headband is too tight.
price:
  - Far too expensive.
  - A bargain at forty dollars.
  - Not worth the money.
customer support:
  - Nobody answered my emails.
  - The help desk sent a replacement the same day.
  - Their agent was rude on the phone.
