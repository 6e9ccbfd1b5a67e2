// What examples/hello.cpp does, in SFML, for comparing how long each takes to compile.
#include <SFML/Graphics.hpp>

int main() {
  sf::RenderWindow window({320, 180}, "Hello");
  window.setFramerateLimit(60);
  sf::Texture sheet;
  if (!sheet.loadFromFile("coin.png")) return 1;
  sf::Sprite coin(sheet);
  coin.setPosition(152, 82);
  const auto held = [](sf::Keyboard::Key key) { return sf::Keyboard::isKeyPressed(key) ? 2.0f : 0.0f; };
  for (int tick = 0; window.isOpen(); ++tick) {
    for (sf::Event event{}; window.pollEvent(event);) {
      if (event.type == sf::Event::Closed) window.close();
    }
    coin.move(held(sf::Keyboard::D) - held(sf::Keyboard::A), held(sf::Keyboard::S) - held(sf::Keyboard::W));
    coin.setTextureRect({tick / 6 % 6 * 16, 0, 16, 16});
    window.clear();
    window.draw(coin);
    window.display();
  }
}
