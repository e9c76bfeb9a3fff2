// Runs DetourCrowd on an open field for the benchmarks. It speaks native floats on its standard streams:
//   in:  width, height, radius, speed, dt, count, storeys, their spacing, then x, y, goal x, goal y, floor for each agent
//   then 's' takes a step and answers one byte, and 'p' answers x, y for each agent.
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

void require(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "detour driver: cannot %s\n", what);
    std::exit(1);
  }
}

std::vector<float> readFloats(size_t count) {
  std::vector<float> values(count);
  require(std::fread(values.data(), sizeof(float), count, stdin) == count, "read the scene");
  return values;
}

// One rectangle for each storey, which is the cheapest mesh that Detour can be given.
dtNavMesh* openField(float width, float height, float radius, int storeys, int spacing) {
  const auto x = static_cast<unsigned short>(width);
  const auto z = static_cast<unsigned short>(height);
  std::vector<unsigned short> corners, polygons;
  for (int storey = 0; storey < storeys; storey++) {
    const auto y = static_cast<unsigned short>(storey * spacing);
    corners.insert(corners.end(), {0, y, 0, 0, y, z, x, y, z, x, y, 0});
    for (int entry = 0; entry < 8; entry++) {
      polygons.push_back(entry < 4 ? 4 * storey + entry : 0xffff);
    }
  }
  const std::vector<unsigned short> flags(storeys, 1);
  const std::vector<unsigned char> areas(storeys, 0);
  dtNavMeshCreateParams mesh = {};
  mesh.verts = corners.data();
  mesh.vertCount = 4 * storeys;
  mesh.polys = polygons.data();
  mesh.polyFlags = flags.data();
  mesh.polyAreas = areas.data();
  mesh.polyCount = storeys;
  mesh.nvp = 4;
  mesh.bmax[0] = width;
  mesh.bmax[1] = static_cast<float>(storeys * spacing);
  mesh.bmax[2] = height;
  mesh.walkableHeight = 2;
  mesh.walkableRadius = radius;
  mesh.walkableClimb = 0.5f;
  mesh.cs = mesh.ch = 1;
  unsigned char* data = nullptr;
  int size = 0;
  dtNavMesh* field = dtAllocNavMesh();
  require(dtCreateNavMeshData(&mesh, &data, &size) && dtStatusSucceed(field->init(data, size, DT_TILE_FREE_DATA)),
          "build the mesh");
  return field;
}

// The "medium" avoidance preset of Recast's demo.
void useMediumAvoidance(dtCrowd* crowd) {
  dtObstacleAvoidanceParams avoidance = *crowd->getObstacleAvoidanceParams(0);
  avoidance.velBias = 0.5f;
  avoidance.adaptiveDivs = 5;
  avoidance.adaptiveRings = 2;
  avoidance.adaptiveDepth = 2;
  crowd->setObstacleAvoidanceParams(0, &avoidance);
}

dtCrowdAgentParams walker(float radius, float speed) {
  dtCrowdAgentParams agent = {};
  agent.radius = radius;
  agent.height = 2;
  agent.maxAcceleration = 20;
  agent.maxSpeed = speed;
  agent.collisionQueryRange = 1.6f;
  agent.pathOptimizationRange = 30 * radius;
  agent.separationWeight = 2;
  agent.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_SEPARATION;
  return agent;
}

void step(dtCrowd* crowd, const std::vector<float>& agents, float speed, float dt) {
  for (int index = 0; index < crowd->getAgentCount(); index++) {
    const float* at = crowd->getAgent(index)->npos;
    const float dx = agents[5 * index + 2] - at[0];
    const float dz = agents[5 * index + 3] - at[2];
    const float scale = speed / std::max(1.0f, std::sqrt(dx * dx + dz * dz));
    const float velocity[] = {dx * scale, 0, dz * scale};
    crowd->requestMoveVelocity(index, velocity);
  }
  crowd->update(dt, nullptr);
}

}  // namespace

int main() {
  const std::vector<float> scene = readFloats(8);
  const float radius = scene[2], speed = scene[3], dt = scene[4];
  const int count = static_cast<int>(scene[5]);
  const int storeys = static_cast<int>(scene[6]), spacing = static_cast<int>(scene[7]);
  const std::vector<float> agents = readFloats(5 * count);
  dtCrowd* crowd = dtAllocCrowd();
  require(crowd->init(count, radius, openField(scene[0], scene[1], radius, storeys, spacing)), "start the crowd");
  useMediumAvoidance(crowd);
  const dtCrowdAgentParams kind = walker(radius, speed);
  for (int index = 0; index < count; index++) {
    const float at[] = {agents[5 * index], agents[5 * index + 4], agents[5 * index + 1]};
    require(crowd->addAgent(at, &kind) == index && crowd->getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING,
            "place an agent");
  }
  for (int command = std::getchar(); command != EOF; command = std::getchar()) {
    if (command == 's') {
      step(crowd, agents, speed, dt);
      std::putchar('.');
    }
    for (int index = 0; command == 'p' && index < count; index++) {
      const float* at = crowd->getAgent(index)->npos;
      const float xy[] = {at[0], at[2]};
      std::fwrite(xy, sizeof(float), 2, stdout);
    }
    std::fflush(stdout);
  }
}
