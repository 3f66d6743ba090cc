FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt "/src[postgres]" \
    && useradd --create-home --uid 10001 blooper \
    && install --directory --owner blooper --group blooper --mode 700 /data

# This moves the default database to /data/blooper/blooper.db.
ENV XDG_DATA_HOME=/data
USER blooper
WORKDIR /data
VOLUME /data

ENTRYPOINT ["blooper"]
CMD ["run"]
