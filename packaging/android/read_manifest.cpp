// Reads an APK's manifest as Android's package manager does: read_manifest APK
//
// It prints "element attribute=value" for each of Android's attributes. The reader counts on
// their order, and silently misses those that are out of it. Then the status is 1.
#include <androidfw/AssetManager2.h>
#include <androidfw/AttributeResolution.h>

#include <cstdio>
#include <map>
#include <string>
#include <vector>

using namespace android;

static std::string text(const char16_t *chars) { return chars ? String8(chars).c_str() : ""; }

static bool printAttributes(AssetManager2 &assets, ResXMLParser &element) {
  size_t length;
  std::map<uint32_t, std::string> names; // sorted by number, as Android asks for them
  for (size_t i = 0; i < element.getAttributeCount(); i++) {
    if (uint32_t id = element.getAttributeNameResID(i)) names[id] = text(element.getAttributeName(i, &length));
  }
  std::vector<uint32_t> ids;
  for (auto &[id, name] : names) ids.push_back(id);
  std::vector<uint32_t> values((ids.size() + 1) * STYLE_NUM_ENTRIES);
  RetrieveAttributes(&assets, &element, ids.data(), ids.size(), values.data(), nullptr);

  bool whole = true;
  const uint32_t *value = values.data();
  for (auto &[id, name] : names) {
    printf("%s %s=", text(element.getElementName(&length)).c_str(), name.c_str());
    if (value[STYLE_TYPE] == Res_value::TYPE_NULL) {
      puts("MISSED");
      whole = false;
    } else if (value[STYLE_RESOURCE_ID] != 0) {
      puts("@resource");
    } else if (value[STYLE_TYPE] == Res_value::TYPE_STRING) {
      puts(text(element.getStrings().stringAt(value[STYLE_DATA], &length)).c_str());
    } else {
      printf("%u\n", value[STYLE_DATA]);
    }
    value += STYLE_NUM_ENTRIES;
  }
  return whole;
}

int main(int, char **arguments) {
  auto apk = ApkAssets::Load(arguments[1]);
  if (!apk) return 2;
  AssetManager2 assets;
  assets.SetApkAssets({apk.get()});
  auto manifest = apk->Open("AndroidManifest.xml");
  ResXMLTree tree;
  if (!manifest || tree.setTo(manifest->getBuffer(true), manifest->getLength()) != NO_ERROR) return 2;

  bool whole = true;
  for (auto event = tree.next(); event != ResXMLParser::END_DOCUMENT; event = tree.next()) {
    if (event == ResXMLParser::BAD_DOCUMENT) return 2;
    if (event == ResXMLParser::START_TAG) whole &= printAttributes(assets, tree);
  }
  return whole ? 0 : 1;
}
