# Aspects of a smart speaker. The examples are made up.
sound:
  - The speaker sounds rich and full.
  - There is hardly any bass.
  - Too quiet even at full volume.
setup:
  - It took two minutes to set up.
  - Installation was confusing.
  - Easy to get going straight out of the box.
voice recognition:
  - She understands me from across the room.
  - I have to repeat every command.
  - It keeps mishearing what I say.
connectivity:
  - It drops off the wifi every day.
  - Bluetooth pairing worked at once.
  - It will not stay connected to my network.
smart home:
  - It controls all my lights.
  - It does not work with my thermostat.
  - Great with smart plugs and the doorbell.
price:
  - Far too expensive.
  - A bargain on sale.
  - Not worth the money.
