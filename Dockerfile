FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN pip install --no-cache-dir "/source[postgres]" \
    && useradd --create-home robotable \
    && install -d -o robotable -m 700 /data
USER robotable
ENV ROBOTABLE_DB=sqlite:////data/tables.sqlite XDG_CACHE_HOME=/data/cache
VOLUME /data
EXPOSE 7268
ENTRYPOINT ["robotable"]
CMD ["serve", "--host", "0.0.0.0", "--backup-dir", "/data/backups"]
